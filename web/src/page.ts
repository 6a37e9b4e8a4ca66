// Access to the page's elements. Text is always inserted as text, never as HTML.

export function getElement<T extends HTMLElement>(id: string, type: new () => T): T {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new Error(`The page has no ${type.name} with the id "${id}".`);
  return element;
}

const MAX_NOTICES = 50;

export const canvas = getElement("screen", HTMLCanvasElement);
const loadingOverlay = getElement("loading", HTMLElement);
const progressBar = getElement("progress", HTMLProgressElement);
const noticePanel = getElement("notice", HTMLElement);
const notices = new Set<string>();

/** Shows the progress bar at `fraction`, from 0 to 1. Without `fraction`, the bar is indeterminate. */
export function showProgress(name: string, fraction?: number): void {
  loadingOverlay.hidden = false;
  getElement("loading-name", HTMLElement).textContent = `Loading ${name}`;
  if (fraction === undefined) progressBar.removeAttribute("value");
  else progressBar.value = fraction;
}

export function hideProgress(): void {
  loadingOverlay.hidden = true;
}

/** Adds a message or an error to the notice that overlays the game. */
export function showNotice(message: unknown): void {
  if (notices.size < MAX_NOTICES) notices.add(message instanceof Error ? message.message : String(message));
  getElement("notice-text", HTMLElement).textContent = [...notices].join("\n");
  noticePanel.hidden = false;
}

export function clearNotices(): void {
  notices.clear();
  noticePanel.hidden = true;
  canvas.focus();
}

getElement("dismiss", HTMLElement).addEventListener("click", clearNotices);

const fullScreenButton = getElement("full-screen", HTMLElement);
fullScreenButton.hidden = !document.fullscreenEnabled;
fullScreenButton.addEventListener("click", () => {
  document.documentElement.requestFullscreen().catch(showNotice);
  canvas.focus();
});
