// index.html: connects the router, the header and saved work.
import { asError } from "../dom";
import { acceptDrops, type Dropped } from "../drops";
import { currentLink, keepEntryOverReloads, moveSceneToFragment } from "./address";
import { labelButtons, showWorkCount, watchHeader } from "./header";
import { choose } from "./preferences";
import { Router } from "./router";
import { ids, newId, put } from "./store";
import { onTabMessage } from "./tabs";
import { guardLeaving, warnIfUnsafe } from "./unsaved-warning";
import { isWorkFile, readWorkFile } from "./work";
import { WorkDialog } from "./work-dialog";

const router: Router = new Router(document.getElementById("main") as HTMLElement, {
  leaving: () => workDialog.close(),
  rendering: showLabels,
  openWorkFile: openIfWork,
  storeChanged: showStore,
});

const workDialog = new WorkDialog({
  labs: () => router.labs,
  current: () => {
    flush();
    const page = router.labPage;
    return { id: page?.route.work, work: page?.autosave.locked ? undefined : page?.autosave.work };
  },
  open: openWork,
  openFile,
  deleting: (id) => {
    if (id === router.labPage?.route.work) router.labPage.autosave.endEntry();
  },
  changed: showStore,
});

function flush(): void {
  router.labPage?.autosave.flush();
}

function showError(cause: unknown): Promise<void> {
  return workDialog.show(asError(cause).message);
}

function showStore(): void {
  warnIfUnsafe(flush);
  void ids().then(({ length }) => showWorkCount(length));
}

function showLabels(): void {
  labelButtons();
  router.labPage?.showSaveState();
  showStore();
}

function openWork(id: string, lab: string): void {
  if (id === router.labPage?.route.work) workDialog.close();
  else router.go({ hash: `#lab=${encodeURIComponent(lab)}`, work: id });
}

/** A file becomes an entry of its own, so it replaces nothing. */
async function openFile(file: File): Promise<void> {
  const id = newId();
  const work = await readWorkFile(file);
  await put(id, { ...work, saved: new Date().toISOString() });
  openWork(id, work.scene.lab ?? "");
}

async function openIfWork(file: File): Promise<boolean> {
  const isWork = await isWorkFile(file);
  if (isWork) await openFile(file).catch(showError);
  return isWork;
}

/** A folder holds a program, wherever it is dropped. A file is saved work, unless a code editor is on show. */
async function openDropped(dropped: Dropped): Promise<void> {
  const [file] = dropped.files;
  if (dropped.folder) {
    workDialog.close();
    if (await router.labPage?.offerDrop(dropped)) return;
    await router.followLink(`#lab=${LAB_WITH_CODE}`);
    await router.labPage?.offerDrop(dropped);
  } else if (file && (workDialog.isOpen || !(await router.labPage?.offerDrop(dropped)))) {
    await openFile(file);
  }
}

/** A scene that names its own language or theme changes with the switch too. */
function choosePreference(name: "lang" | "theme", value: string): void {
  choose(name, value);
  if (currentLink()[name]) router.labPage?.figure.setAttribute(name, value);
  if (name === "lang") void router.render();
  else showLabels();
}

moveSceneToFragment();
watchHeader({
  followLink: (hash) => void router.followLink(hash),
  showWork: () => void workDialog.show(),
  choose: choosePreference,
});
onTabMessage((message) => {
  router.labPage?.autosave.onTabMessage(message);
  showStore();
});
acceptDrops(document.documentElement, (dropped) => {
  openDropped(dropped).catch(showError);
  return true;
});
guardLeaving(flush);
keepEntryOverReloads();
router.showAddress();
