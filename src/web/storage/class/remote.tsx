import { t } from "@lingui/core/macro";
import { useCallback, useRef, type ReactNode } from "react";
import useSWR, { SWRConfig, useSWRConfig } from "swr";
import { ask, type JsonResponse, type Reply } from "./client.ts";

/** Nothing is throttled: a teacher who comes back to the tab sees the class as it is. */
const CONFIG = {
  dedupingInterval: 0,
  focusThrottleInterval: 0,
  keepPreviousData: true,
  refreshWhenOffline: true,
  provider: () => new Map(),
};

/** What the server answers is kept only while this is shown, so that none of it is left for a device's next user. */
export function RemoteScope({ children }: { readonly children: ReactNode }): ReactNode {
  return <SWRConfig value={CONFIG}>{children}</SWRConfig>;
}

export interface Remote<Value> {
  /** The last that is known. It stays while the server is away, and goes if the server refuses. */
  readonly value?: Value | undefined;
  readonly failure?: Extract<Reply<Value>, { readonly ok: false }>;
}

/** Polls, rather than holding a connection, so that any server behind a load balancer can answer. */
export function useRemote<Value>(key: string, load: () => Promise<Reply<Value>>, every = 0): Remote<Value> {
  const known = useRef<Value>(undefined);
  // A failure is data here, since SWR stops polling after an error.
  async function poll(): Promise<Remote<Value>> {
    const reply = await load();
    if (reply.ok) {
      known.current = reply.value;
      return { value: reply.value };
    }
    if (reply.status === 401 || reply.status === 404) known.current = undefined;
    return { value: known.current, failure: reply };
  }
  return useSWR(key, poll, { refreshInterval: every }).data ?? {};
}

/** Gives a function that has everything on the page asked for again. */
export function useRefresh(): () => void {
  const { mutate } = useSWRConfig();
  return useCallback(() => void mutate(() => true), [mutate]);
}

/** Sends a change, and gives what went wrong, if anything did. */
type Change = <Value>(
  request: Promise<JsonResponse<Value>>,
  then?: (value: Value) => void,
) => Promise<string | undefined>;

type Attempt = <Value>(request: Promise<JsonResponse<Value>>) => Promise<Reply<Value>>;

/** For a request that is part of saving a change. With `signsIn`, a refusal is about the password or link that it carries. */
export function useAttempt({ signsIn = false } = {}): Attempt {
  const refresh = useRefresh();
  return async (request) => {
    const reply = await ask(request);
    refresh();
    return !reply.ok && reply.status === 401 && !signsIn
      ? { ...reply, problem: t`You had been signed out, so this was not saved. Try again.` }
      : reply;
  };
}

export function useChange({ signsIn = false } = {}): Change {
  const attempt = useAttempt({ signsIn });
  return async (request, then) => {
    const reply = await attempt(request);
    if (!reply.ok) return reply.problem;
    then?.(reply.value);
    return undefined;
  };
}
