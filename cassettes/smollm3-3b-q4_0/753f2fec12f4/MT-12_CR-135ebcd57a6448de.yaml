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
        0 fails, because the question states he has never been accused of anything.
        Choice 1 fits, because he is still waiting for his trial to begin. Choice
        2 fails, because he has not been convicted of another man''s crime. Choice
        3 is ruled out. The answer is 1"}}],"created":1798210571,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":63,"prompt_tokens":1361,"total_tokens":1424,"prompt_tokens_details":{"cached_tokens":1267}},"id":"chatcmpl-m0Q9dV7LsZaCvunXDO8elJyvCqroigP6","timings":{"cache_n":1267,"prompt_n":94,"prompt_ms":6193.182,"prompt_per_token_ms":65.88491489361702,"prompt_per_second":15.177981205784038,"predicted_n":63,"predicted_ms":12709.661,"predicted_per_token_ms":204.9945322580645,"predicted_per_second":4.8781788908453185}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 135ebcd57a6448de7a6163501438564092c8854f3aec4b9e06a316e0e0f3a00b
  repeat: 0
version: 1
