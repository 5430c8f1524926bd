import "./ui/base.css";
import { createRoot } from "react-dom/client";
import { App } from "./App.tsx";
import { loadAccount } from "./account/account.ts";

const root = document.getElementById("root");
if (!root) throw new Error("index.html has no #root element.");
void loadAccount();
createRoot(root).render(<App />);
