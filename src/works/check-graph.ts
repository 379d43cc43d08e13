import type {Json, JsonObject, WorkNode} from '../contexql';
import {additionsFault} from '../contexql/graph/additions';
import {isObject} from '../contexql/graph/graph';
import {shorten} from '../contexql/support/wording';
import {fillIds, fillNode} from './fill-in';
import {InputError} from './input-error';
import {CUT_OFF, isCutOff, typeName} from './json';
import {MAX_LEVELS} from './limits';

/** What the reader should be told about the graphs of a file, though they can be read. */
export interface GraphNotes {
  filled: Set<string>;
  unread: Set<string>;
  /** The first value in metadata that looks cut off. */
  cutOff?: string;
}

/** The types that each key may have, the usual one first. Other keys are not read. */
type Shape = [key: string, ...types: string[]][];

const NODE: Shape = [
  ['object_type', 'a string'],
  ['object_subtype', 'a string', 'null', 'missing'],
  ['object_id', 'a string'],
  ['org', 'a string'],
  ['size', 'a number'],
  ['recursion_level', 'a number'],
  ['ctime', 'a number'],
  ['entropy', 'a number', 'null', 'missing'],
  ['hashes', 'an object'],
  ['relation_metadata', 'an object'],
  ['ok', 'an object', 'missing'],
  ['error', 'a string', 'missing'],
  ['unseen', 'a list', 'missing'],
  ['bytes', 'a string', 'missing'],
];

const OK: Shape = [
  ['symbols', 'a list'],
  ['object_metadata', 'an object'],
  ['children', 'a list'],
];

interface Visit {
  value: Json;
  level: number;
  parent?: Visit;
  /** The way from the parent, as the file spells it. */
  step: string;
}

function placeOf(visit: Visit): string {
  const steps: string[] = [];
  for (let at = visit; at.parent; at = at.parent) steps.unshift(at.step);
  return steps.length > 0 ? `at \`${steps.join('.')}\`` : 'at the root';
}

function wrongType(key: string, value: Json | undefined, expected: string | undefined): string {
  return `\`${key}\` is ${typeName(value)}, and must be ${expected}`;
}

function shapeFault(object: JsonObject, shape: Shape, prefix = ''): string | undefined {
  const wrong = shape.find((rule) => !rule.includes(typeName(object[rule[0]]), 1));
  return wrong && wrongType(prefix + wrong[0], object[wrong[0]], wrong[1]);
}

function stringsFault(key: string, strings: JsonObject | Json[]): string | undefined {
  const wrong = Object.entries(strings).find(([, value]) => typeof value !== 'string');
  return wrong && wrongType(`${key}[${shorten(wrong[0])}]`, wrong[1], 'a string');
}

function nestingFault(key: string, metadata: Json, notes: GraphNotes): string | undefined {
  let layer = [metadata];
  for (let level = 0; layer.length > 0; level++) {
    if (level === MAX_LEVELS) return `\`${key}\` is nested more than ${MAX_LEVELS} levels deep`;
    const next: Json[] = [];
    for (const holder of layer) {
      for (const value of Object.values(holder as JsonObject)) {
        if (value !== null && typeof value === 'object') next.push(value);
        else if (isCutOff(value)) notes.cutOff ??= String(value);
      }
    }
    layer = next;
  }
  return undefined;
}

function wrongAddition(node: JsonObject): string | undefined {
  const fault = additionsFault(node);
  return fault && `\`${shorten(fault.place)}\` is wrong (${shorten(fault.message)})`;
}

function nodeFault(value: Json, notes: GraphNotes): string | undefined {
  if (!isObject(value)) return `the node is ${typeName(value)}, and must be an object`;
  const fault = shapeFault(value, NODE) ?? (isObject(value.ok) ? shapeFault(value.ok, OK, 'ok.') : undefined);
  if (fault) return fault;
  const {ok, error, hashes, relation_metadata: relation} = value as unknown as WorkNode;
  if (!ok === (error === undefined)) return 'the node must have either `ok` or `error`';
  return (
    stringsFault('hashes', hashes) ??
    wrongAddition(value) ??
    nestingFault('relation_metadata', relation, notes) ??
    (ok &&
      (stringsFault('ok.symbols', ok.symbols) ??
        nestingFault('ok.object_metadata', ok.object_metadata, notes)))
  );
}

/** `ConvertTo-Json` may have flattened the node itself, or a part of it that then has the wrong type. */
function looksCutOff(value: Json): boolean {
  return isObject(value)
    ? [value, value.ok].some((part) => isObject(part) && Object.values(part).some(isCutOff))
    : isCutOff(value);
}

function dropUnread(object: JsonObject, shape: Shape, prefix: string, notes: GraphNotes): void {
  for (const key of Object.keys(object)) {
    if (shape.some(([known]) => known === key)) continue;
    notes.unread.add(prefix + key);
    Reflect.deleteProperty(object, key);
  }
}

/**
 * Checks that a value is a work graph, and completes it in place.
 * It does not recurse, so no depth of nesting can overflow the stack.
 */
export function checkGraph(root: Json, label: string, notes: GraphNotes): WorkNode {
  const pending: Visit[] = [{value: root, level: 1, step: ''}];
  const nodeOf = ({value}: Visit): WorkNode => value as unknown as WorkNode;
  for (const visit of pending) {
    const {value, level, parent} = visit;
    if (level > MAX_LEVELS) {
      throw new InputError(`${label} is more than ${MAX_LEVELS} levels deep, which is the limit.`);
    }
    const key = isObject(value) && 'children' in value ? 'children' : 'ok.children';
    if (isObject(value)) fillNode(value, parent && nodeOf(parent), notes.filled);
    const fault = nodeFault(value, notes);
    if (fault) {
      const cause = looksCutOff(value) ? ` ${CUT_OFF}` : '';
      throw new InputError(`${label} is not a work graph: ${placeOf(visit)}, ${fault}.${cause}`);
    }
    const {ok} = value as {ok?: {children: Json[]}};
    dropUnread(value as JsonObject, NODE, '', notes);
    dropUnread(ok ?? {}, OK, 'ok.', notes);
    ok?.children.forEach((child, position) =>
      pending.push({value: child, step: `${key}[${position}]`, parent: visit, level: level + 1}),
    );
  }
  const graph = root as unknown as WorkNode;
  fillIds(graph, pending.map(nodeOf));
  return graph;
}
