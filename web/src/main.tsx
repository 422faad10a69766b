import "./shell/theme.css";
import { render } from "preact";
import { isSite } from "./api/address";
import { App } from "./shell/app";
import { startServices } from "./shell/services";

// The router decodes the path, and throws on a broken escape. No page has one in its address, so it is junk after a pasted link.
const junk = location.pathname.indexOf("%");
if (junk > 1 && !isSite) history.replaceState(null, "", location.pathname.slice(0, junk) + location.search + location.hash);

startServices();
const root = document.getElementById("app");
if (root) render(<App />, root);
