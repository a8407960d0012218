// Tells the site's other tabs what this one does to saved work, so that no tab writes over another's.

export interface TabMessage {
  id: string;
  what: "edited" | "deleted";
}

const channel = new BroadcastChannel("stepgrid-work");

export function notifyOtherTabs(message: TabMessage): void {
  channel.postMessage(message);
}

export function onTabMessage(listener: (message: TabMessage) => void): void {
  channel.addEventListener("message", ({ data }: MessageEvent<TabMessage>) => listener(data));
}
