// The worker needs these before its first result. With Zod, which checks our other data, it would wait for 25 kB more.
import * as v from 'valibot';
import {isObject, UNSEEN_FIELDS, type Json, type Unseen} from './graph';

const names = v.array(v.string());

/** Strict, because a misspelt key would turn "cannot tell" into a confident wrong answer. */
function objectOf<Entries extends v.ObjectEntries>(
  entries: Entries,
): v.GenericSchema<unknown, v.InferOutput<v.StrictObjectSchema<Entries, undefined>>> {
  return v.pipe(
    // Valibot would take a list for an object with no keys.
    v.custom((value) => isObject(value as Json), 'must be an object'),
    v.strictObject(entries, ({expected}) => (expected === 'never' ? 'no such key' : 'missing')),
  );
}

const bounds = {
  object_type: v.optional(
    v.union(
      [objectOf({one_of: v.pipe(names, v.nonEmpty())}), objectOf({none_of: names})],
      'must have one list of types, one_of or none_of',
    ),
  ),
  symbols: v.optional(names),
  object_metadata: v.optional(names),
  relation_metadata: v.optional(names),
};

const unseen: v.GenericSchema<unknown, Unseen[]> = v.array(
  objectOf({
    ...bounds,
    cause: v.pipe(v.string(), v.nonEmpty()),
    unprocessed: v.optional(v.boolean()),
    may_fail: v.optional(v.boolean()),
    fields: v.optional(v.array(v.picklist(UNSEEN_FIELDS))),
    descendants: v.optional(
      v.union([v.boolean(), objectOf(bounds)], 'must be true, false or an object of bounds'),
    ),
  }),
);

const bytes = v.pipe(
  v.string(),
  v.regex(/^[\da-f]*$/i, 'must be hex digits'),
  v.check(({length}) => length % 2 === 0, 'must have two digits for each byte'),
);

const additions = v.object({unseen: v.optional(unseen), bytes: v.optional(bytes)});

/** Checks the keys of a node that are ours and not the platform's. A `place` is such as `unseen.0.symbols`. */
export function additionsFault(node: object): {place: string; message: string} | undefined {
  const [issue] = v.safeParse(additions, node, {abortEarly: true}).issues ?? [];
  return issue && {place: v.getDotPath(issue) ?? '', message: issue.message};
}
