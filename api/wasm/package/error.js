const CODE_NAMES = new Map([
  [3, "INVALID_ARGUMENT"],
  [4, "DEADLINE_EXCEEDED"],
  [8, "RESOURCE_EXHAUSTED"],
  [9, "FAILED_PRECONDITION"],
  [13, "INTERNAL"],
]);

/** What every call throws, with the code and message that the service would give. */
export class NoguessError extends Error {
  /**
   * @param {number} code
   * @param {string} message
   * @param {string} [reason]
   * @param {string} [field]
   */
  constructor(code, message, reason, field) {
    super(message);
    this.name = "NoguessError";
    /** gRPC's code, such as 3. */
    this.code = code;
    /** Its name, such as "INVALID_ARGUMENT". */
    this.status = CODE_NAMES.get(code) ?? "UNKNOWN";
    /** For translating it, such as "TOO_MANY_MINES"; or else the same as `status`. */
    this.reason = reason ?? this.status;
    /** The field of the request that is at fault, such as "board.start", if one is. */
    this.field = field;
  }
}

/** @type {(field: string, text: string) => NoguessError} */
export const invalidArgument = (field, text) => new NoguessError(3, `${field}: ${text}`, undefined, field);

/**
 * WebAssembly would round what is not whole.
 * @param {{x: number, y: number}} cell
 */
export function checkedCell(cell) {
  const { x, y } = cell ?? {};
  if (x !== (x | 0) || y !== (y | 0)) throw invalidArgument("cell", "it needs the whole numbers x and y");
  return { x, y };
}
