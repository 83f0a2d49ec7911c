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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 1\n\nExplanation: Osei has spent most of the last twenty-five years
        behind the locked gates of a prison. He has never been accused of anything,
        and nobody thinks it unjust. The reason is that he is still waiting for his
        trial to begin. This suggests that he has not been formally charged or convicted
        yet, which is why he is still in prison without a trial."}}],"created":1798216259,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":81,"prompt_tokens":882,"total_tokens":963,"prompt_tokens_details":{"cached_tokens":788}},"id":"chatcmpl-YQ1y9b368QV8cNnMysrDb3X2YhOX9TcF","timings":{"cache_n":788,"prompt_n":94,"prompt_ms":6002.13,"prompt_per_token_ms":63.85244680851064,"prompt_per_second":15.661106973691005,"predicted_n":81,"predicted_ms":15682.516,"predicted_per_token_ms":196.03145,"predicted_per_second":5.101222278364007}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 47cd9cff879aea31851ee8a3ff0b251175edd5b2f1ed88569c11808fd17852bd
  repeat: 0
version: 1
