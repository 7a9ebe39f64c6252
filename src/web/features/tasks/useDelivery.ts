import { useEffect } from "react";
import type { Dashboard, Named, Teacher } from "../../../api/replies.ts";
import { api, ask, type Reply } from "../../storage/class/client.ts";
import { useRemote, type Remote } from "../../storage/class/remote.tsx";
import { classApi } from "../../storage/class/teacher-api.ts";
import { syncLists } from "../../storage/class/teacher-lists.ts";
import { isOnClassServer } from "../../ui/class-server.ts";

export const BY_LINK = "link";

const POLL = 3000;
const NOTHING = Promise.resolve({ ok: true, value: null } as const);

interface Delivery {
  /** A class's id or `BY_LINK`. Undefined until the server has said who is signed in. */
  readonly to: string | undefined;
  readonly classes: readonly Named[];
  readonly isSignedOut: boolean;
  /** The class that it goes to, once that has arrived. */
  readonly group: Dashboard | undefined;
  readonly failure: Remote<never>["failure"];
}

/** Where work can go. Unless the teacher has chosen, that is a class if they have one, and otherwise a link. */
export function useDelivery(chosen: string | undefined): Delivery {
  const hasServer = isOnClassServer() || (chosen ?? BY_LINK) !== BY_LINK;
  const teacher = useRemote("teacher", (): Promise<Reply<Teacher | null>> =>
    hasServer ? ask(api.teacher.$get()) : NOTHING,
  );
  const classes = teacher.value?.classes.filter(({ id, pupils }) => pupils > 0 || id === chosen) ?? [];
  const isWaiting = hasServer && !teacher.value && !teacher.failure;
  const to = chosen ?? (isWaiting ? undefined : (classes[0]?.id ?? BY_LINK));
  const classId = to === BY_LINK ? undefined : to;
  const { value: group, failure } = useRemote(
    `class/${classId ?? ""}`,
    (): Promise<Reply<Dashboard | null>> =>
      classId ? ask(classApi.$get({ param: { class: classId }, query: { assignments: "1" } })) : NOTHING,
    classId ? POLL : 0,
  );
  const teacherId = teacher.value?.id;
  useEffect(() => {
    if (teacherId) void syncLists();
  }, [teacherId]);
  return {
    to,
    classes,
    isSignedOut: teacher.failure?.status === 401,
    group: group && group.id === classId ? group : undefined,
    failure: classId ? failure : undefined,
  };
}
