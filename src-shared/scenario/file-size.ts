// Apart from the schema, which the home screen does not load.

/** The largest file that is read as a scenario. */
export const MOST_MEGABYTES = 20;
