// Lays graphs out off the main thread.

import { instance } from "@viz-js/viz";
import { serve } from "../../engine/serve.js";
import { arrange, type Plan } from "./arrange.js";

const graphviz = instance();

serve(async (plan: Plan) => arrange(await graphviz, plan));
