// Sends one message with the stock AG-UI client and prints the run: TOKEN=... node stock-client.js URL ZONE MESSAGE
import { HttpAgent } from "@ag-ui/client";

const [url, zone, content] = process.argv.slice(2);
const agent = new HttpAgent({ url, headers: { Authorization: `Bearer ${process.env.TOKEN}` } });
agent.addMessage({ id: crypto.randomUUID(), role: "user", content });
console.log(JSON.stringify(await agent.runAgent({ forwardedProps: { client_time: { device_timezone: zone } } })));
