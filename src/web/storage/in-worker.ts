import type { Jobs } from "./worker.ts";

type News<Name extends keyof Jobs> = Parameters<Parameters<Jobs[Name]>[1]>[0];
type Result<Name extends keyof Jobs> = Awaited<ReturnType<Jobs[Name]>>;

/** Starts a worker for one job, and ends it afterwards. */
export async function inWorker<Name extends keyof Jobs>(
  name: Name,
  input: Parameters<Jobs[Name]>[0],
  onNews?: (news: News<Name>) => void,
): Promise<Result<Name>> {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  try {
    return await new Promise<Result<Name>>((resolve, reject) => {
      worker.onerror = () => reject(new Error("the work could not be started or finished"));
      worker.onmessage = ({ data }: MessageEvent<{ news: News<Name> } | { result: Result<Name> }>) =>
        "news" in data ? onNews?.(data.news) : resolve(data.result);
      worker.postMessage([name, input]);
    });
  } finally {
    worker.terminate();
  }
}
