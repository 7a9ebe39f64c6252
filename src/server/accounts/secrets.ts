import { createHash, randomBytes, randomInt, scrypt, timingSafeEqual } from "node:crypto";
import pLimit, { type LimitFunction } from "p-limit";
import { CARD_KEY_LENGTH, PASSCODE_LENGTH } from "../../api/requests.ts";
import { busy } from "../http/refusal.ts";

export function newId(): string {
  return randomBytes(9).toString("hex");
}

export function newToken(): string {
  return randomBytes(24).toString("base64url");
}

/** A token is too long to guess, so a quick hash is enough to make a stolen table useless. */
export function digest(token: string): string {
  return createHash("sha256").update(token).digest("hex");
}

function drawn(characters: string, length: number): string {
  return Array.from({ length }, () => characters.charAt(randomInt(characters.length))).join("");
}

/** Short enough to keep a card's QR code coarse, and with no dash, which parts the pieces of its link. */
export function newCardKey(): string {
  return randomBytes(CARD_KEY_LENGTH / 2).toString("hex");
}

export function newPasscode(): string {
  return drawn("0123456789", PASSCODE_LENGTH);
}

/** No vowels, so that it spells no word, and nothing that a child would take for something else. */
export function newClassCode(): string {
  return drawn("CDFHJKMNPRTWXY3479", 7);
}

interface Cost {
  readonly N: number;
  readonly p: number;
  /** Each kind has a queue of its own, so that a flood of one cannot hold up the other, or the reading of files. */
  readonly queue: LimitFunction;
  readonly mostWaiting: number;
}

export const COSTS = {
  password: { N: 2 ** 15, p: 3, queue: pLimit(1), mostWaiting: 50 },
  // Six digits are protected by the limit on tries. No cost would save them from someone who has the database.
  passcode: { N: 2 ** 12, p: 1, queue: pLimit(2), mostWaiting: 5000 },
} satisfies Record<string, Cost>;

function derive(secret: string, salt: string, { N, p, queue, mostWaiting }: Cost): Promise<Buffer> {
  if (queue.pendingCount >= mostWaiting) throw busy();
  return queue(
    () =>
      new Promise((resolve, reject) =>
        scrypt(secret.normalize("NFKC"), salt, 32, { N, p, r: 8, maxmem: 2 ** 26 }, (error, key) =>
          error ? reject(error) : resolve(key),
        ),
      ),
  );
}

export async function hashOf(secret: string, cost: Cost): Promise<string> {
  const salt = newToken();
  return ["scrypt", cost.N, cost.p, salt, (await derive(secret, salt, cost)).toString("base64url")].join("$");
}

/** It takes as long when there is no such account, so that the time gives none away. */
export async function matches(secret: string, hash: string | undefined, cost: Cost): Promise<boolean> {
  const [, N = cost.N, p = cost.p, salt = "", key] = hash?.split("$") ?? [];
  const derived = await derive(secret, salt, { ...cost, N: Number(N), p: Number(p) });
  return key !== undefined && timingSafeEqual(derived, Buffer.from(key, "base64url"));
}
