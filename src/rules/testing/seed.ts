import fc from "fast-check";

// Property tests draw the same cases on every run, unless they ask for `longRunSeed`.
fc.configureGlobal({ seed: 617 });
