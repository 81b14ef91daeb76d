// Follows the server's builds. A browser opens only six connections to one server, so all tabs share one stream.

/** @import {Status} from "./api.js" */

/** @param {(status: Status | null) => void} onStatus gets null when the server has stopped */
export function followStatus(onStatus) {
  const tabs = new BroadcastChannel("status");
  /** Only the tab that holds the stream sets this. @type {Status | null | undefined} */
  let latest;
  /** @param {Status | null} status */
  const share = (status) => {
    latest = status;
    tabs.postMessage(status);
    onStatus(status);
  };
  tabs.onmessage = ({ data }) => {
    if (data !== "ask") onStatus(data);
    else if (latest !== undefined) tabs.postMessage(latest);
  };
  tabs.postMessage("ask");
  // The promise never settles, so the lock passes on only when this tab closes.
  navigator.locks.request("status", () => new Promise(() => {
    const events = new EventSource("api/status");
    events.onmessage = ({ data }) => share(JSON.parse(data));
    events.onerror = () => share(null);
  }));
}
