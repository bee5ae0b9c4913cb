// Every pass begins with the code in this tab.
