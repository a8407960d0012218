// Works a scene's result out, without drawing it.
import type { Result, RunOptions } from "../api";
import { ignore } from "../dom";
import { pageLanguage } from "../language";
import type { SideWork } from "./panels/notices";
import { withSettings } from "./protocol";
import { Problem, type Session } from "./session";
import { wordsFor } from "./words";

/** The figure whose result it is, where the reader sees the progress and can cancel. */
export interface RunWatcher {
  lang: string;
  show(work?: SideWork): void;
}

export async function runToResult(session: Session, options: RunOptions, watcher?: RunWatcher): Promise<Result> {
  const given = Object.entries(options ?? {}).flatMap(([name, value]) =>
    value == null ? [] : [[name, String(value)]],
  );
  const lang = watcher?.lang ?? pageLanguage(document.documentElement);
  let isCancelled = false;
  let wasBusy = false;
  const cancel = (): void => {
    isCancelled = true;
    session.send(["cancel"]).catch(ignore);
  };
  session.isUndrawn = true;
  session.onUpdate = ({ progress, progressText }): void => {
    if (progress === undefined) return;
    wasBusy = true;
    watcher?.show({ step: progress, text: progressText, cancel });
  };
  session.set(["lang", lang]).catch(ignore);
  try {
    const { value } = await session.send(withSettings("run", { ...Object.fromEntries(given), step: "end" }));
    if (isCancelled) throw new Problem(wordsFor(lang).cancelled);
    return (value as Result | undefined) ?? (await session.ask<Result>("result"));
  } finally {
    if (wasBusy) watcher?.show(undefined);
    session.scene = undefined; // nothing to bring back, should the engine have died
    session.close().catch(ignore);
  }
}
