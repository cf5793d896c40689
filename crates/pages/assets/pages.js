// Fetching a page without leaving this one, for the scripts that then swap some or all of it in.

/**
 * @param {string} address
 * @param {URLSearchParams | FormData} [body] with one, it is posted
 */
export async function fetchPage(address, body) {
  const response = await fetch(address, body ? { method: "POST", body } : {});
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  return { page, address: response.url, isTaken: response.ok };
}

/** @param {HTMLFormElement} form */
export function formFields(form) {
  return new URLSearchParams([...new FormData(form)].map(([name, value]) => [name, String(value)]));
}

/**
 * @param {Element} screen
 * @param {string} message
 */
export function showAlert(screen, message) {
  const alert = Object.assign(document.createElement("p"), { className: "alert", role: "alert", textContent: message });
  screen.querySelector(".alerts")?.replaceChildren(alert);
}
