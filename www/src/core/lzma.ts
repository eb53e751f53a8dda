// Unpacks the wasm. LZMA leaves it a fifth smaller than gzip does, and no browser has it built in;
// the libraries that do would take back much of the gain. The names are those of the format's
// specification, and the settings those of xtask/src/pack.rs.

/** How many high bits of a byte help to predict the next one ("lc"; "lp" and "pb" are 0). */
const LITERAL_CONTEXT_BITS = 3;

// Where each set of adaptive probabilities starts.
const STATES = 12;
const IS_MATCH = 0;
const IS_REP = IS_MATCH + STATES;
const IS_REP_G0 = IS_REP + STATES;
const IS_REP_G1 = IS_REP_G0 + STATES;
const IS_REP_G2 = IS_REP_G1 + STATES;
const IS_REP0_LONG = IS_REP_G2 + STATES;
const POS_SLOT = IS_REP0_LONG + STATES;
const POS_SPECIAL = POS_SLOT + 4 * 64;
const ALIGN = POS_SPECIAL + 128;
const MATCH_LENGTH = ALIGN + 16;
const REP_LENGTH = MATCH_LENGTH + 512;
const LITERAL = REP_LENGTH + 512;

/** Decodes a raw LZMA stream, held one byte to a character, into `size` bytes. */
export function unpack(packed: string, size: number): Uint8Array<ArrayBuffer> {
  const out = new Uint8Array(size);
  const probabilities = new Uint16Array(LITERAL + (0x300 << LITERAL_CONTEXT_BITS)).fill(1024);
  // In a typed array, the range coder's 32-bit words are never boxed.
  const coder = new Uint32Array([0xffffffff, 0]);
  let read = 0;
  while (read < 5) coder[1] = (coder[1]! << 8) | packed.charCodeAt(read++);

  function refill(): void {
    if (coder[0]! >>> 24) return;
    coder[0]! <<= 8;
    coder[1] = (coder[1]! << 8) | packed.charCodeAt(read++);
  }

  function bit(index: number): number {
    refill();
    const probability = probabilities[index]!;
    const bound = Math.imul(coder[0]! >>> 11, probability) >>> 0;
    if (coder[1]! < bound) {
      coder[0] = bound;
      probabilities[index] = probability + ((2048 - probability) >> 5);
      return 0;
    }
    coder[0]! -= bound;
    coder[1]! -= bound;
    probabilities[index] = probability - (probability >> 5);
    return 1;
  }

  function directBit(): number {
    refill();
    coder[0]! >>>= 1;
    if (coder[1]! < coder[0]!) return 0;
    coder[1]! -= coder[0]!;
    return 1;
  }

  function tree(start: number, values: number): number {
    let node = 1;
    while (node < values) node = 2 * node + bit(start + node);
    return node - values;
  }

  function reverseTree(start: number, bits: number): number {
    let value = 0;
    for (let place = 0, node = 1; place < bits; place++) {
      node = 2 * node + bit(start + node);
      value |= (node & 1) << place;
    }
    return value;
  }

  /** After a match, the byte that would have prolonged it is a context until a bit differs. */
  function literal(previous: number, matched: number, inStep: number): number {
    const start = LITERAL + 0x300 * (previous >> (8 - LITERAL_CONTEXT_BITS));
    let node = 1;
    while (node < 0x100) {
      const expected = (matched <<= 1) & inStep;
      node = 2 * node + bit(start + inStep + expected + node);
      inStep = node & 1 ? expected : inStep & ~expected;
    }
    return node;
  }

  function length(start: number): number {
    if (!bit(start)) return 2 + tree(start + 8, 8);
    return bit(start + 1) ? 18 + tree(start + 256, 256) : 10 + tree(start + 16, 8);
  }

  function distance(matchLength: number): number {
    const slot = tree(POS_SLOT + 64 * Math.min(matchLength - 2, 3), 64);
    if (slot < 4) return slot;
    const bits = (slot >> 1) - 1;
    let high = 2 | (slot & 1);
    if (slot < 14) return (high << bits) + reverseTree(POS_SPECIAL + (high << bits) - slot, bits);
    for (let left = bits; left > 4; left--) high = 2 * high + directBit();
    return 16 * high + reverseTree(ALIGN, 4);
  }

  let [state, written, rep0, rep1, rep2, rep3] = [0, 0, 0, 0, 0, 0];

  /** Decodes one literal or one match. Engines optimise a function sooner than a loop's body. */
  function packet(): void {
    const afterLiteral = state < 7;
    if (!bit(IS_MATCH + state)) {
      out[written] = literal(out[written - 1] ?? 0, out[written - rep0 - 1] ?? 0, afterLiteral ? 0 : 0x100);
      written++;
      state = state < 4 ? 0 : state - (state < 10 ? 3 : 6);
      return;
    }
    let count = 1;
    const last = rep0;
    if (!bit(IS_REP + state)) {
      count = length(MATCH_LENGTH);
      rep0 = distance(count);
      rep3 = rep2;
      rep2 = rep1;
      rep1 = last;
      state = afterLiteral ? 7 : 10;
    } else {
      const older = bit(IS_REP_G0 + state);
      if (older) {
        if (bit(IS_REP_G1 + state)) {
          const oldest = bit(IS_REP_G2 + state);
          rep0 = oldest ? rep3 : rep2;
          if (oldest) rep3 = rep2;
          rep2 = rep1;
        } else rep0 = rep1;
        rep1 = last;
      }
      if (older || bit(IS_REP0_LONG + state)) count = length(REP_LENGTH);
      state = !afterLiteral ? 11 : count > 1 ? 8 : 9;
    }
    for (; count > 0; count--, written++) out[written] = out[written - rep0 - 1]!;
  }

  while (written < size) packet();
  return out;
}
