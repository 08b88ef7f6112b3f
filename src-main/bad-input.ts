/** A fault in what the user gave us. Its message is shown to him as it is, with no stack trace. */
export class BadInput extends Error {}
