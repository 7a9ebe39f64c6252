import { nth, upTo } from "../../../core/nth.ts";
import type { BitRow, Columns, Line } from "../../explaining/explanation.ts";
import { assume, inBits, inDecimal, yesOrNo, type Form, type Problem, type Solution } from "../problem.ts";
import { binary, bitRow, bitsOf, BYTE, chain, columns, grouped, placeValues, reversed } from "../writing.ts";
import { between, bitsFor, powerOfTwo } from "./encoding.ts";

type Octets = readonly number[];

const ADDRESS = String.raw`\d+\.\d+\.\d+\.\d+`;
const BITS = 32;

export function maskOf(prefix: number): Octets {
  return upTo(4).map((at) => (0xff00 >> Math.max(0, Math.min(8, prefix - 8 * at))) & BYTE);
}

/** The octet in which a mask ends, and how many ones it has there. */
export function edgeOf(prefix: number): {
  readonly at: number;
  readonly ones: number;
  readonly mask: number;
} {
  const at = Math.min(3, prefix >> 3);
  return { at, ones: prefix - 8 * at, mask: nth(maskOf(prefix), at) };
}

function octetsIn(address: string): Octets {
  return address.split(".").map(Number);
}

function asAddress(octets: Octets): Solution {
  return { answer: { kind: "address", octets }, shown: octets.join(".") };
}

function asPrefix(prefix: number): Solution {
  return { ...inDecimal(prefix), shown: `/${prefix}` };
}

function edgeColumns(prefix: number, ...rows: readonly (readonly [BitRow["role"], number])[]): Columns {
  const laidOut = rows.map(([role, octet]) => bitRow(role, String(octet), octet));
  return { ...columns(laidOut, placeValues(8)), cut: edgeOf(prefix).ones };
}

function maskWorking(prefix: number): Pick<Problem, "lines" | "picture"> {
  const { at, ones, mask } = edgeOf(prefix);
  return {
    lines: [
      { reason: "wholeOctets", maths: `${prefix} = ${at} × 8 + ${ones}` },
      { reason: "onesFromLeft", maths: chain(binary(mask), mask) },
    ],
    picture: edgeColumns(prefix, ["mask", mask]),
  };
}

function maskOctet(prefix: number): Problem {
  const { mask } = edgeOf(prefix);
  return { ...inBits(mask), ...maskWorking(prefix), slips: { reversedBits: reversed(bitsOf(mask)) } };
}

function prefixOf(address: string): Problem {
  const prefix = octetsIn(address)
    .map((octet) => bitsOf(octet))
    .join("")
    .replaceAll("0", "").length;
  const { at, ones, mask } = edgeOf(prefix);
  return {
    ...asPrefix(prefix),
    lines: [{ reason: "countOnes", maths: `${at} × 8 + ${ones} = ${prefix}` }],
    picture: edgeColumns(prefix, ["mask", mask]),
  };
}

function maskLine(prefix: number): Line {
  return { reason: "maskIs", maths: chain(`/${prefix}`, maskOf(prefix).join(".")) };
}

function andLine(reason: Line["reason"], octet: number, mask: number): Line {
  return { reason, maths: `${octet} AND ${mask} = ${octet & mask}` };
}

function networkOctet(octet: number, prefix: number): Problem {
  const { mask } = edgeOf(prefix);
  return {
    ...inBits(octet & mask),
    lines: [maskLine(prefix), andLine("keepNetwork", octet, mask)],
    picture: edgeColumns(prefix, ["mask", mask], ["address", octet], ["result", octet & mask]),
    slips: { invertedMask: bitsOf(octet & ~mask), otherEnd: bitsOf(octet | ~mask) },
  };
}

function endOfNetwork(which: string, address: string, length: string): Problem {
  const [octets, prefix] = [octetsIn(address), Number(length)];
  const { at, mask } = edgeOf(prefix);
  const octet = nth(octets, at);
  const network = maskOf(prefix).map((bits, place) => nth(octets, place) & bits);
  const broadcast = maskOf(prefix).map((bits, place) => nth(octets, place) | (BYTE - bits));
  const isNetwork = which === "network";
  const [end, other] = isNetwork ? [network, broadcast] : [broadcast, network];
  const edge: Line = isNetwork
    ? andLine("keepNetwork", octet, mask)
    : { reason: "hostOnes", maths: `${octet} OR (NOT ${mask}) = ${nth(broadcast, at)}` };
  const later: readonly Line[] = at < 3 ? [{ reason: isNetwork ? "laterZero" : "laterFull" }] : [];
  return {
    ...asAddress(end),
    lines: [maskLine(prefix), edge, ...later],
    picture: edgeColumns(prefix, ["mask", mask], ["address", octet], ["result", nth(end, at)]),
    slips: { otherEnd: other.join(".") },
  };
}

function hosts(prefix: number): Problem {
  const bits = BITS - prefix;
  const first = { reason: "hostBits", maths: `${BITS} − ${prefix} = ${bits}` } as const;
  // RFC 3021
  if (bits === 1) return { ...inDecimal(2), lines: [first, { reason: "pointToPoint" }] };
  const count = (1 << bits) - 2;
  return {
    ...inDecimal(count),
    lines: [first, { reason: "twoAreNoHosts", maths: `${powerOfTwo(bits)} − 2 = ${grouped(count)}` }],
    slips: { allAreHosts: String(count + 2) },
  };
}

function smallestSubnet(count: number): Problem {
  const bits = bitsFor(count + 2);
  return {
    ...asPrefix(BITS - bits),
    lines: [
      { reason: "addTwo", maths: `${count} + 2 = ${grouped(count + 2)}` },
      { reason: "enoughAddresses", maths: between(count + 2) },
      { reason: "restIsPrefix", maths: `${BITS} − ${bits} = ${BITS - bits}` },
    ],
    slips: { allAreHosts: String(BITS - bitsFor(count)) },
  };
}

function sameNetwork(first: string, second: string, length: string): Problem {
  const prefix = Number(length);
  const { at, mask } = edgeOf(prefix);
  const [firsts, seconds] = [octetsIn(first), octetsIn(second)];
  assume(upTo(at).every((before) => firsts[before] === seconds[before]));
  const [a, b] = [nth(firsts, at), nth(seconds, at)];
  const isSame = (a & mask) === (b & mask);
  return {
    ...yesOrNo(isSame),
    lines: [
      maskLine(prefix),
      andLine("firstNetwork", a, mask),
      andLine("secondNetwork", b, mask),
      { reason: isSame ? "sameNetwork" : "otherNetwork" },
    ],
    picture: edgeColumns(prefix, ["mask", mask], ["address", a], ["address", b]),
  };
}

export const SUBNETS: readonly Form[] = [
  [/^The last octet of the \/(\d+) mask$/, (prefix) => maskOctet(Number(prefix))],
  [
    /^The mask of \/(\d+)$/,
    (prefix) => ({ ...asAddress(maskOf(Number(prefix))), ...maskWorking(Number(prefix)) }),
  ],
  [new RegExp(`^The prefix length of (${ADDRESS})$`), prefixOf],
  [
    /^The last octet of the network of (?:\w+\.){3}(\d+)\/(\d+)$/,
    (octet, prefix) => networkOctet(Number(octet), Number(prefix)),
  ],
  [new RegExp(String.raw`^The (network|broadcast) address of (${ADDRESS})/(\d+)$`), endOfNetwork],
  [/^Usable hosts in a (?:point-to-point )?\/(\d+)$/, (prefix) => hosts(Number(prefix))],
  [/^The prefix length of the smallest subnet for (\d+) hosts$/, (count) => smallestSubnet(Number(count))],
  [new RegExp(String.raw`^Are (${ADDRESS}) and (${ADDRESS}) on the same /(\d+) network\?$`), sameNetwork],
];
