// The worker that runs the games on this device. Each tab has its own; they share the storage, as servers share a database.
import { expose, transfer } from "comlink";
import type { DeviceWorker } from "../protocol";
import { compileAhead, type Module, runModule } from "./module";
import { DeviceStorage } from "./storage";

/** The name of the IndexedDB database, and of the channel between tabs. */
const NAME = "tablee-device";

let module: Module;

// What the page passes as a function is a proxy here. It is wrapped, since Go could not call one directly.
const worker: DeviceWorker = {
  async start(manifest, notify) {
    const tabs = new BroadcastChannel(NAME);
    const storage = new DeviceStorage(NAME, (failure) => notify(failure));
    storage.connect();
    module = await runModule(manifest, { storage, announce: (table) => tabs.postMessage(table) }, () => notify("exited"));
    tabs.onmessage = ({ data }) => module.refresh(data);
  },
  async request(method, path, body) {
    const answer = await module.request(method, path, body);
    return transfer(answer, [answer.body.buffer]);
  },
  watch: (id, path, tell) => module.watch(id, path, (event) => void tell(event)),
  unwatch: (id) => module.unwatch(id),
};

expose(worker);
void compileAhead();
