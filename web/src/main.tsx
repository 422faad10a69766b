import "./app/theme.css";
// It must hear the key that opens a table, which comes before that page is fetched.
import "./kit/keyboard";
import { render } from "preact";
import { App } from "./app/app";

const root = document.getElementById("app");
if (root) render(<App />, root);
