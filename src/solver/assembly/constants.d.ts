// Set for each network by the compiler's command line, from ../networks.ts.

/** Hidden units: 32 or 64. */
declare const HIDDEN: i32;
/** 1 where the network also sees which card lies over which. */
declare const PAIRS: i32;
