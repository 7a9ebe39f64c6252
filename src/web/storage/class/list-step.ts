import { DELETED } from "../../../files/lists/saved-list.ts";

/** One list's stamps. Undefined where nothing is known of it. */
interface Stamps {
  readonly here: string | undefined;
  readonly there: string | undefined;
  /** When the device and the server last agreed. */
  readonly agreed: string | undefined;
  /** The server's form is older than the agreed one, so it has been restored from a backup. */
  readonly hasGoneBack?: boolean;
  /** Its teacher has left this device since, so a change here may be someone else's. */
  readonly wasLeft?: boolean | undefined;
}

function trustedAgreement({ here, there, agreed, hasGoneBack, wasLeft }: Stamps): string | undefined {
  if (wasLeft && here !== agreed) return undefined;
  return hasGoneBack ? there : agreed;
}

/** What brings a device's list and the server's into step. An edit is never lost, even to a deletion. */
export function stepFor(stamps: Stamps): "nothing" | "send" | "take" | "keep-both" {
  const { here, there } = stamps;
  const agreed = trustedAgreement(stamps);
  if ((here ?? DELETED) === (there ?? DELETED)) return "nothing";
  if (there === undefined || there === agreed) return here === undefined ? "take" : "send";
  if (here === undefined || here === agreed || here === DELETED) return "take";
  return there === DELETED ? "send" : "keep-both";
}
