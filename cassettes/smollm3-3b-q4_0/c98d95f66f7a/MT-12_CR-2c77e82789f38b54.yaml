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
        answer is 1. Osei has spent most of the last twenty-five years behind the
        locked gates of a prison because he is still waiting for his trial to begin."}}],"created":1798217429,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":36,"prompt_tokens":1058,"total_tokens":1094,"prompt_tokens_details":{"cached_tokens":964}},"id":"chatcmpl-PioBDVLpoLeXmJmjyAf62tePIzNlgazr","timings":{"cache_n":964,"prompt_n":94,"prompt_ms":8181.802,"prompt_per_token_ms":87.04044680851064,"prompt_per_second":11.488911611402965,"predicted_n":36,"predicted_ms":6063.616,"predicted_per_token_ms":173.24617142857142,"predicted_per_second":5.772133327704129}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 2c77e82789f38b54581ee1345d45ee131eca33d7eeb42e132c60c6cfd8dfee0c
  repeat: 0
version: 1
