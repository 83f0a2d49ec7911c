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
        0 fails, because the prison guards are not behind the gates. Choice 1 fails,
        because if he were waiting for his trial, he would have been accused. Choice
        2 fails, because he has not been accused of any crime. The only remaining
        option is that he has not been accused of any crime, so he is not in prison
        for any reason. The answer is 3"}}],"created":1798274343,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":81,"prompt_tokens":1381,"total_tokens":1462,"prompt_tokens_details":{"cached_tokens":1287}},"id":"chatcmpl-DbxXGoSMwb0gIlG79VsRK0kaxQbojdab","timings":{"cache_n":1287,"prompt_n":94,"prompt_ms":4237.097,"prompt_per_token_ms":45.0755,"prompt_per_second":22.185000721012525,"predicted_n":81,"predicted_ms":45197.922,"predicted_per_token_ms":564.974025,"predicted_per_second":1.7699928771061644}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 9b46ac5e269b98dda17c035e049dae12bc27a049336a3eb5c6264bd44a82f3aa
  repeat: 0
version: 1
