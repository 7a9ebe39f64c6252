import { createContext } from "react";
import type { ClassFindings } from "../../../api/class-findings.ts";
import type { Pupil } from "../../../api/replies.ts";
import { pupilPageOf } from "./addresses.ts";

/** As much of a class as the views here need. It is a class server's, or is put together from hand-ins. */
export interface ShownClass extends ClassFindings<Pupil> {
  readonly id: string;
}

/** Gives the address of a pupil's page. */
export const PupilAddress = createContext(pupilPageOf);
