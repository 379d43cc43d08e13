/** A build makes a great deal of short-lived garbage. With more room for it, far less time goes on collecting. */
const ROOM_FOR_GARBAGE = '--max-semi-space-size=128';

/** Node 20 spends a sixth of a build optimising code that soon stops running. Later releases refuse this flag. */
const OPTIMISE_LATER = process.versions.node.startsWith('20.') ? ['--interrupt-budget=1000000'] : [];

export const BUILD_NODE_FLAGS = [ROOM_FOR_GARBAGE, ...OPTIMISE_LATER];
