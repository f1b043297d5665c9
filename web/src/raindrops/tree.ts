// A factor tree: the leaves side by side, and each fork above the middle of its two branches.

import type { Branch as Factors, Voice } from "#wasm/raindrops";
import { svg } from "../dom";
import { abridged } from "../text";
import { voiced } from "./voice";

const LEVEL = 68;
const RADIUS = 20;
const DIGIT = 10.5;
const GAP = 14;
const MOST_DIGITS = 13;
/** A wide tree shrinks this far, and then scrolls. */
const SMALLEST_SCALE = 0.65;

/** A factor tree whose leaves have the rules that they sound in. */
interface Branch extends Factors {
  voices: Voice[];
  branches: Branch[];
}

interface Placed {
  branch: Branch;
  x: number;
  y: number;
  width: number;
  below: Placed[];
}

export function drawnTree(factors: Factors, sounding: Voice[]): SVGElement {
  const root = withVoices(factors, sounding);
  const nodes = flattened(placed(root, 0, RADIUS + 2));
  const width = breadth(root);
  const height = Math.max(...nodes.map((node) => node.y)) + RADIUS + 26;
  const attributes = {
    viewBox: `0 0 ${width} ${height}`,
    role: "img",
    "aria-label": spoken(nodes),
  };
  const picture = svg("svg", attributes, ...nodes.flatMap(twigs), ...nodes.map(bud));
  picture.style.width = `clamp(${width * SMALLEST_SCALE}px, 100%, ${width}px)`;
  return picture;
}

function withVoices(factors: Factors, sounding: Voice[]): Branch {
  return {
    ...factors,
    voices: sounding.filter(({ primes }) => primes.some((p) => factors.primes.includes(p))),
    branches: factors.branches.map((branch) => withVoices(branch, sounding)),
  };
}

function label({ number, kind }: Branch): string {
  const digits = abridged(number, MOST_DIGITS);
  return kind === "unfactored" ? `[${digits}]` : digits;
}

/** What stands under a leaf: its sounds, or why it is not a prime. */
function caption({ voices, kind, branches }: Branch): string {
  if (voices.length > 0) return abridged(voices.map((voice) => voice.sound).join(" "), 15);
  if (kind === "unfactored") return "not split";
  return kind === "product" && branches.length === 0 ? "and so on" : "";
}

function pillWidth(branch: Branch): number {
  return Math.max(2 * RADIUS, label(branch).length * DIGIT + RADIUS);
}

function breadth(branch: Branch): number {
  const own = Math.max(pillWidth(branch), caption(branch).length * 8) + GAP;
  return Math.max(own, sum(branch.branches.map(breadth)));
}

function placed(branch: Branch, left: number, y: number): Placed {
  const [room, breadths] = [breadth(branch), branch.branches.map(breadth)];
  const start = left + (room - sum(breadths)) / 2;
  const below = branch.branches.map((twig, index) =>
    placed(twig, start + sum(breadths.slice(0, index)), y + LEVEL),
  );
  const width = pillWidth(branch);
  const middle = below.length > 0 ? sum(below.map(({ x }) => x)) / below.length : left + room / 2;
  const margin = (width + GAP) / 2;
  const x = Math.min(Math.max(middle, left + margin), left + room - margin);
  return { branch, x, y, width, below };
}

function flattened(node: Placed): Placed[] {
  return [node, ...node.below.flatMap(flattened)];
}

function twigs({ x, y, below }: Placed): SVGElement[] {
  const bend = y + LEVEL / 2;
  return below.map((end) =>
    svg("path", {
      d: `M${x} ${y + RADIUS}C${x} ${bend} ${end.x} ${bend} ${end.x} ${end.y - RADIUS}`,
    }),
  );
}

function bud({ branch, x, y, width }: Placed): SVGElement {
  return svg(
    "g",
    { class: branch.kind, ...voiced(branch.voices[0]?.place) },
    svg("rect", { x: x - width / 2, y: y - RADIUS, width, height: 2 * RADIUS, rx: RADIUS }),
    svg("text", { x, y }, label(branch)),
    svg("text", { x, y: y + RADIUS + 13, class: "caption" }, caption(branch)),
  );
}

function spoken(nodes: Placed[]): string {
  const leaves = nodes.filter((node) => node.below.length === 0);
  const words = leaves.map(({ branch }) => `${label(branch)} ${caption(branch)}`.trim());
  return `Factor tree, ending in ${words.join(", ")}`;
}

function sum(numbers: number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
