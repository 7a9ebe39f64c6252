import "./ui/base.css";
import { createRoot } from "react-dom/client";
import { fromEvent, startWith, switchMap } from "rxjs";
import { wakeAudioOnGestures } from "./audio/mixer.ts";
import { CrashGuard, Reload } from "./pages/CrashGuard.tsx";
import { Problem } from "./pages/Problem.tsx";
import { pageAt } from "./routes.tsx";

const NOT_LOADED = (
  <Problem title="This page did not load" problem="Check your connection, then try again.">
    <Reload />
  </Problem>
);

const root = createRoot(document.getElementById("arcade") ?? document.body);
let visits = 0;

wakeAudioOnGestures();

// The old page stays until the new one's code has arrived, so there is no blank in between.
fromEvent(window, "hashchange")
  .pipe(
    startWith(undefined),
    switchMap(() => pageAt(location.hash).catch(() => NOT_LOADED)),
  )
  .subscribe((page) => {
    root.render(<CrashGuard key={visits++}>{page}</CrashGuard>);
    scrollTo(0, 0);
  });
