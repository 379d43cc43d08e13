import * as z from 'zod/mini';

/** Version 1 of what the reader has written. It names samples only, never the reader's own works. */
export const draftSchema = z.object({
  mode: z.enum(['query', 'scenario']),
  /** The search, or a scenario's local query. */
  query: z.string(),
  globalQuery: z.string(),
  name: z.string(),
  action: z.string(),
  creator: z.string(),
  description: z.string(),
  compatibleWith: z.string(),
  /** The samples that are loaded. */
  samples: z.array(z.string()),
  /** The one of them chosen last. */
  sample: z.string(),
});

export type Draft = z.infer<typeof draftSchema>;
