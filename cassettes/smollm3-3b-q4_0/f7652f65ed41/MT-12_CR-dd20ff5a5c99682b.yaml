interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Osei
      has spent most of the last twenty-five years behind the locked gates of a prison.
      He has never been accused of anything, and nobody thinks it unjust. Why?\nChoices:
      0 = He earns his living there as one of the guards.; 1 = He is still waiting
      for his trial to begin.; 2 = He was convicted of another man''s crime.; 3 =
      None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because he has not been accused of anything. Choice 1 fails, because
        if he were waiting for his trial, he would have been accused. Choice 2 fails,
        because he has not been convicted of another man''s crime. The only remaining
        choice is 3, which fits. The answer is 3"}}],"created":1798275302,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":68,"prompt_tokens":1337,"total_tokens":1405,"prompt_tokens_details":{"cached_tokens":1243}},"id":"chatcmpl-jiYVZFjOgA5M225lkQH5FnRnIvkmCiFw","timings":{"cache_n":1243,"prompt_n":94,"prompt_ms":4582.969,"prompt_per_token_ms":48.75498936170213,"prompt_per_second":20.51072132497514,"predicted_n":68,"predicted_ms":31621.763,"predicted_per_token_ms":471.9666119402985,"predicted_per_second":2.1187939458024525}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: dd20ff5a5c99682b7e49ef3204e1abd99818946cd13ab249636850d749b542ae
  repeat: 0
version: 1
