Q1_CR: Some cafés serve hot sorbet.
