import fc from "fast-check";

// The same cases on every machine, so that a failure can be repeated.
fc.configureGlobal({ seed: 1978, numRuns: 100 });
