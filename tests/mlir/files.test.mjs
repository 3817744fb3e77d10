import { testFolder } from "symscope/test";

testFolder(new URL(".", import.meta.url), { skip: false });
