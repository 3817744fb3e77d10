// Runs Graphviz off the main thread: DOT in, its JSON layout out.

import { instance } from "@viz-js/viz";
import { serve } from "../engine/serve.js";

const graphviz = instance();

serve(async (dot: string) =>
  JSON.parse((await graphviz).renderString(dot, { format: "json0", yInvert: true })),
);
