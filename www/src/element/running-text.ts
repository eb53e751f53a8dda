// A page's text as lines, for the core's reader of stat lines, and the way back from an offset to the page.

import { isAside, type Root } from "./dom.js";
import { Piece } from "./places.js";
import { isSkillLine } from "./trust.js";

const INLINE = /^(a|abbr|b|big|cite|code|em|font|i|label|mark|small|span|strong|sub|sup|tt|u|ins|bdi|data)$/;
const NOT_TEXT = /^(select|textarea|output|datalist)$/;
export const LABEL =
  /\b(for|str|dex|force|strength|dext\S+|class\w*|niv\w*|levels?|lvl|size|taille|h\.?d|dv|hit|vie|ac|ca|hp|pv|th?ac[0o]|weapons?|armes?|damage|d[ée]g\S*)(\b|\d)/i;
/** In a sentence, a label counts only with a figure close by. */
const LABELLED_FIGURE = RegExp(`${LABEL.source}.{0,16}\\d|\\d\\S*[ -](level|niveau|hd|dv|hit)`, "i");
/** Longer than this, a line is a sentence and not an entry. */
export const LONGEST_ENTRY = 80;
/** How far from a label its value, or the class that goes with it, may be. */
const NEARBY_LINES = 4;

/** Text nodes and the gaps between cells. "\n" stands for a caption or a value that is paired already. */
type Line = (Text | "\t" | "\n")[];

export class RunningText {
  text = "";
  /** Where each run of `text` starts, in it and in the page. */
  private readonly runs: [at: number, node: Text, offset: number][] = [];

  /** The last letter of `text`, which is slow to ask a growing string for. */
  private last = "\n";

  write(text: string): void {
    this.text += text;
    this.last = text.at(-1) ?? this.last;
  }

  add(node: Text): void {
    const { data } = node;
    const isLaidOut = /\S\s*\n|\t|\S {2}/.test(data) && /^pre|break/.test(whiteSpaceOf(node));
    // "<b>STR</b><i>17</i>" is two words, and "4<sup>th</sup>" is one.
    const isGlued = /\p{L}\d|\d[\p{Lu}\d]|\p{Ll}\p{Lu}/u.test(this.last + data.slice(0, 1));
    if (isGlued && this.runs.at(-1)?.[1] !== node.previousSibling) this.write(" ");
    for (const { 0: run, index } of data.matchAll(isLaidOut ? /.+/gs : /\S+( \S+)*|\s+/g)) {
      this.runs.push([this.text.length, node, index]);
      this.write(isLaidOut || run.trim() ? run : this.last.trim() && " ");
    }
  }

  piece(value: string, start: number, end: number): Piece {
    const point = (at: number, inside: number): Piece["start"] => {
      const [from, node, offset] = this.runs.findLast(([it]) => it <= inside) ?? this.runs[0]!;
      return [node, offset + at - from];
    };
    return new Piece(value, point(start, start), point(end, end - 1));
  }

  offsetOf(node: Node, offset: number): number | undefined {
    const run = this.runs.findLast(([, own, from]) => own === node && from <= offset);
    return run && run[0] + offset - run[2];
  }

  lineAt(at: number): string {
    const end = this.text.indexOf("\n", at);
    return this.text.slice(this.text.lastIndexOf("\n", at) + 1, end < 0 ? undefined : end);
  }
}

const whiteSpaceOf = (node: Text): string =>
  node.parentElement ? getComputedStyle(node.parentElement).whiteSpace : "";

function linesIn(root: Node, skipped: Set<Node>, lines: Line[] = [[]]): Line[] {
  const end = () => lines.at(-1)!.length && lines.push([]);
  for (let node = root.firstChild; node; node = node.nextSibling) {
    if (skipped.has(node)) lines.push(["\n"], []);
    else if (node instanceof Text) lines.at(-1)!.push(node);
    if (!(node instanceof Element) || skipped.has(node) || isAside(node)) continue;
    const tag = node.localName;
    const isCell = tag === "td" || tag === "th";
    const isBlock = !isCell && !INLINE.test(tag);
    if (isBlock) end();
    else if (isCell && node.previousElementSibling) lines.at(-1)!.push("\t");
    if (node.firstChild && !NOT_TEXT.test(tag)) linesIn(node, skipped, lines);
    if (isBlock) end();
  }
  return lines;
}

function joined(lines: Line[]): RunningText {
  const running = new RunningText();
  for (const line of lines) {
    for (const part of line) {
      if (typeof part === "string") running.write(part);
      else running.add(part);
    }
    running.write("\n");
  }
  return running;
}

/** All the text of one element. */
export const textIn = (box: Node): RunningText => joined(linesIn(box, new Set()));

/** The passages that may hold a character's figures. Most of a long page does not, and is not worth reading. */
export function passagesIn(roots: Root[], skipped: Set<Node>): RunningText[] {
  const all = roots
    .flatMap((root) => linesIn(root, skipped))
    .map((line) => ({
      line,
      text: line
        .map((part) => (part as Text).data ?? part)
        .join("")
        .trim(),
    }))
    .filter(({ line, text }) => text || line[0] === "\n");
  // Read with the rest, a skill's figure would be taken for the ability's.
  const skills = new Set(all.filter(({ text }) => isSkillLine(text)));
  const lines = all.filter((line) => !skills.has(line));
  const isEntry = (text: string) => text.length <= LONGEST_ENTRY;
  const isBlock = (text: string) => text.split("\n", 4).length > 3 && /\d/.test(text);
  const labelled = lines.map(
    ({ text }) => !text || (isEntry(text) || isBlock(text) ? LABEL : LABELLED_FIGURE).test(text),
  );
  const passages: Line[][] = [...skills].map(({ line }) => [line]);
  let done = -1;
  labelled.forEach((is, index) => {
    if (!is) return;
    const from = Math.max(index - NEARBY_LINES, 0);
    if (from > done) passages.push([]);
    const start = Math.max(from, done);
    const near = lines.slice(start, (done = index + NEARBY_LINES + 1));
    passages.at(-1)!.push(...near.map(({ line, text }, at) => (labelled[start + at] || isEntry(text) ? line : [])));
  });
  return passages.map(joined).filter(({ text }) => text.trim());
}
