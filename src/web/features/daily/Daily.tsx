import { plural, t } from "@lingui/core/macro";
import { useCallback, useEffect, useState, type ReactNode } from "react";
import { distinctUntilChanged, interval, map } from "rxjs";
import { dailySeed, type Day } from "../../../core/daily.ts";
import { DEFAULT_MODE } from "../../../core/game.ts";
import { SLOW, slownessOf } from "../../../core/slow.ts";
import { modeOf } from "../../../games/list.ts";
import { CABINETS } from "../../games/list.ts";
import { speedName } from "../../play/speed.ts";
import { dateOf, dayOf, isoDay } from "../../storage/calendar.ts";
import { dailyDays, dailyRuns } from "../../storage/history.ts";
import { player$ } from "../../storage/profiles.ts";
import { bestOf } from "../../storage/runs.ts";
import { useStored } from "../../storage/useStored.ts";
import { arcadeAddress, CopyBox } from "../../ui/CopyBox.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { showDate } from "../../ui/language/intl.ts";
import { Section } from "../../ui/Layout.tsx";
import { Nib } from "../../ui/Nib.tsx";
import { useLatest } from "../../ui/useLatest.ts";
import { Figure, GameCard, GameCards, PlayButton } from "../../widgets/GameCard.tsx";
import { Page } from "../../widgets/Page.tsx";
import { PlayerChip } from "../../widgets/PlayerChip.tsx";
import styles from "./Daily.module.css";
import { showWeekday } from "../../widgets/progress/words.ts";

const WITH_DAILY = CABINETS.filter(({ name }) => modeOf({ game: name, mode: DEFAULT_MODE }).hasDaily);

function show(day: Day, options: Intl.DateTimeFormatOptions): string {
  return showDate(dateOf(day), { ...options, timeZone: "UTC" });
}

/** A page left open overnight moves on to the new day. */
function useToday(): Day {
  const [today, setToday] = useState(() => dayOf(new Date()));
  useEffect(() => {
    const day$ = interval(1000).pipe(
      map(() => dayOf(new Date())),
      distinctUntilChanged(),
    );
    const subscription = day$.subscribe(setToday);
    return () => subscription.unsubscribe();
  }, []);
  return today;
}

function Week({ days, today }: { readonly days: ReadonlySet<Day>; readonly today: Day }): ReactNode {
  const date = show(today, { dateStyle: "full" });
  return (
    <section className={styles.week}>
      <Nib mood={days.has(today) ? "delighted" : "happy"} />
      <div>
        <h2>{days.has(today) ? t`You played today!` : t`Pick a game for today`}</h2>
        <p>{t`${date}. Everyone gets the same questions today.`}</p>
      </div>
      <ol aria-label={t`The last seven days`}>
        {[6, 5, 4, 3, 2, 1, 0].map((ago) => (
          <li key={ago}>
            <i data-played={days.has(today - ago) || undefined}>
              {days.has(today - ago) && <Icon name="check" />}
            </i>
            {showWeekday(today - ago)}
            <span className="spoken-only">
              ,{" "}
              {days.has(today - ago)
                ? t({ message: `played`, comment: "Spoken after a day of the week" })
                : t({ message: `not played`, comment: "Spoken after a day of the week" })}
            </span>
          </li>
        ))}
      </ol>
    </section>
  );
}

export function Daily(): ReactNode {
  const { id } = useLatest(player$);
  const today = useToday();
  const [days, runs = []] =
    useStored(useCallback(() => Promise.all([dailyDays(id), dailyRuns(id, today)]), [id, today])) ?? [];
  const games = WITH_DAILY.map((cabinet) => {
    const tries = runs.filter(({ replay }) => replay.game === cabinet.name);
    // Speeds are ranked apart, so only the tries at the latest one's are compared.
    const [latest] = tries.toSorted((a, b) => b.at - a.at);
    const alike = tries.filter(({ board }) => board === latest?.board);
    const speed =
      latest && slownessOf(latest.replay.settings) > 1 ? speedName(SLOW.show(latest.replay.settings)) : [];
    const count = alike.length;
    return {
      cabinet,
      best: bestOf(alike),
      tries: [plural(count, { one: `# try`, other: `# tries` }), speed].flat().join(", "),
      afterScore: [plural(count, { one: `in # try`, other: `in # tries` }), speed].flat().join(", "),
    };
  });
  const lines = games.flatMap(({ cabinet, best, tries }) =>
    best ? `${cabinet.title}: ${best.score} (${tries})` : [],
  );

  const next = games.find(({ best }) => !best)?.cabinet;
  const date = isoDay(today);
  return (
    <Page
      title={t({ message: `Daily`, comment: "The challenge of the day. Room is tight." })}
      tool={<PlayerChip />}
    >
      {days && (
        <>
          <Week days={days} today={today} />
          <GameCards>
            {games.map(({ cabinet, best, afterScore }) => (
              <GameCard key={cabinet.name} cabinet={cabinet}>
                {best && <Figure score={best.score} label={afterScore} href={`#/replay?run=${best.id}`} />}
                <PlayButton
                  cabinet={cabinet}
                  href={`#/${cabinet.name}?seed=${dailySeed(cabinet.name, today)}`}
                  isAgain={best !== undefined}
                  isNext={cabinet === next}
                />
              </GameCard>
            ))}
          </GameCards>
          {lines.length > 0 && (
            <Section title={t`Tell your friends`}>
              <CopyBox
                label={t`Result`}
                action={t`Copy result`}
                rows={lines.length + 2}
                text={[
                  t({
                    message: `Nibble Arcade daily, ${date}`,
                    comment: "Heads the results of the day’s challenge",
                  }),
                  ...lines,
                  `${arcadeAddress()}#/daily`,
                ].join("\n")}
              />
            </Section>
          )}
        </>
      )}
    </Page>
  );
}
