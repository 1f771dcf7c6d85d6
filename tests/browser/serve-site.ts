import { serve } from "../../bin/serve.js";

/** Serves dist/ on a free port for the whole run. Workers read the address from the environment. */
export default async function serveSite() {
  const { server, url } = await serve();
  process.env.ARDOISE_URL = url;
  return () => void server.close();
}
