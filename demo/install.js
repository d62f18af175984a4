/** Shows the button for as long as the browser is ready to install the site. */
export function offerInstall(button) {
  addEventListener('beforeinstallprompt', (event) => {
    // The browser's own banner would cover the toolbar.
    event.preventDefault();
    button.hidden = false;
    button.onclick = () => {
      button.hidden = true;
      event.prompt();
    };
  });
  addEventListener('appinstalled', () => (button.hidden = true));
}
