import * as z from 'zod';
import {additionsFault} from '../contexql/graph/additions';
import type {Unseen, WorkNode} from '../contexql/graph/graph';
import {readDataFile} from './data-file';
import {cachedByFile, jsonNames, dataPath} from './files';

export interface Sample {
  name: string;
  /** Recorded samples hold real processor output; constructed ones were written for the site. */
  kind: 'recorded' | 'constructed';
  graph: WorkNode;
}

const metadataSchema = z.record(z.string(), z.json());

export const nodeSchema: z.ZodType<WorkNode> = z
  .strictObject({
    org: z.string(),
    object_id: z.string(),
    object_type: z.string(),
    object_subtype: z.string().nullable(),
    recursion_level: z.int().positive(),
    size: z.int().nonnegative(),
    hashes: z.record(z.string(), z.string()),
    ctime: z.number(),
    entropy: z.number().nullable(),
    relation_metadata: metadataSchema,
    ok: z
      .strictObject({
        symbols: z.array(z.string()),
        object_metadata: metadataSchema,
        children: z.array(z.lazy(() => nodeSchema)),
      })
      .optional(),
    error: z.string().optional(),
    unseen: z.custom<Unseen[]>().optional(),
    bytes: z.string().optional(),
  })
  .superRefine((node, context) => {
    const fault = additionsFault(node);
    if (fault) context.addIssue({code: 'custom', path: fault.place.split('.'), message: fault.message});
  })
  .refine((node) => (node.ok === undefined) !== (node.error === undefined), 'needs either "ok" or "error"');

const recordingsSchema = z.strictObject({works: z.array(z.string())});

const readGraph = cachedByFile((file) => readDataFile(file, nodeSchema));
const readRecordings = cachedByFile((file) => readDataFile(file, recordingsSchema));

export function sampleNames(): string[] {
  return jsonNames(dataPath('reference', 'works'));
}

export function loadSample(name: string): Sample {
  const graph = readGraph(dataPath('reference', 'works', `${name}.json`));
  const recordings = readRecordings(dataPath('reference', 'recordings.yaml'));
  return {name, graph, kind: recordings.works.includes(name) ? 'recorded' : 'constructed'};
}
