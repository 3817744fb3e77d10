import { Header } from "./chrome/header.js";
import { NoticeList } from "./chrome/notice-list.js";
import { StatusLine } from "./chrome/status-line.js";
import { ColumnTabs, Workbench } from "./chrome/workbench.js";
import { dialog, embedded } from "./state/view.js";

export function App() {
  return (
    <div class={embedded ? "app embedded" : "app"}>
      {embedded ? <h1 class="offscreen">Symscope</h1> : <Header />}
      <Workbench />
      <StatusLine />
      <ColumnTabs />
      <NoticeList />
      <OpenDialog />
    </div>
  );
}

function OpenDialog() {
  return <>{dialog.value}</>;
}
