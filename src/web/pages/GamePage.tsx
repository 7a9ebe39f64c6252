import type { ReactNode } from "react";
import { readSetup } from "../../core/game.ts";
import type { Machine } from "../loop/machine.ts";
import type { Seat } from "../loop/session.ts";
import { LinkButton } from "../ui/Button.tsx";
import { Play } from "./Play.tsx";
import { Problem } from "./Problem.tsx";

export function gamePage<G extends Seat>(machine: Machine<G>, query: URLSearchParams): ReactNode {
  const { game } = machine;
  const setup = readSetup(game, query);
  if (setup.ok) return <Play machine={machine} setup={setup.value} />;
  return (
    <Problem title="That link has a mistake" problem={setup.problem}>
      <LinkButton icon="play" href={`#/${game.rules.game}`}>{`Play ${game.title}`}</LinkButton>
    </Problem>
  );
}
