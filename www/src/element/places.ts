// Where a value stands in the host: in an element of its own, or in running text.

import { parentOf } from "./dom.js";

/** A value in running text, as it was when the page was searched. */
export class Piece {
  constructor(
    readonly text: string,
    readonly start: [Node, number],
    readonly end: [Node, number],
  ) {}
}

export type Place = Element | Piece;

export const nodeOf = (place: Place): Node => (place instanceof Piece ? place.start[0] : place);

export const elementOf = (place: Place): Element | undefined =>
  place instanceof Piece ? parentOf(place.start[0]) : place;

export function boxesOf(place: Place): DOMRect[] {
  if (!(place instanceof Piece)) return [...place.getClientRects()];
  const within = ([node, offset]: Piece["start"]) => [node, Math.min(offset, node.nodeValue?.length ?? 0)] as const;
  const range = new Range();
  range.setStart(...within(place.start));
  range.setEnd(...within(place.end));
  return [...range.getClientRects()];
}

/** An element and those around it, the nearest first, through shadow roots. */
export function ancestorsOf(place: Place): Element[] {
  const boxes = [];
  for (let box = elementOf(place); box; box = parentOf(box)) boxes.push(box);
  return boxes;
}

export function holds(box: Element, place: Place): boolean {
  const node = nodeOf(place);
  return box.contains(node) || (node.getRootNode() !== document && ancestorsOf(place).includes(box));
}

export function precedes(first: Place, second: Place): boolean {
  if (first instanceof Piece && second instanceof Piece && first.start[0] === second.start[0]) {
    return first.start[1] < second.start[1];
  }
  // Nodes of different shadow trees have no order, but their hosts have.
  const [one, other] = [nodeOf(first), nodeOf(second)];
  const isAlike = one.getRootNode() === other.getRootNode();
  const order = isAlike ? one.compareDocumentPosition(other) : outermost(one).compareDocumentPosition(outermost(other));
  return Boolean(order & Node.DOCUMENT_POSITION_FOLLOWING);
}

function outermost(node: Node): Node {
  const { host } = node.getRootNode() as ShadowRoot;
  return host instanceof Element ? outermost(host) : node;
}
