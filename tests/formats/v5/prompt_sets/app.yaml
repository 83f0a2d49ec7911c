call: asker_v5:ask
