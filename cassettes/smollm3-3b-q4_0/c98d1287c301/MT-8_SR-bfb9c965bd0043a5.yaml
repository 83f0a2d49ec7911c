interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Deciding
      that the church stands too near the station, Greta lifts it single-handed and
      sets it next to the school. Her strength is quite ordinary. What is going on?\nChoices:
      0 = She has trained for years as a weightlifter.; 1 = She hires a crew with
      a crane to do the lifting.; 2 = She is laying out the buildings of a model village.;
      3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        church and the school are not heavy enough to be moved by a single person,
        especially if they are made of wood. The answer is 3"}}],"created":1798211502,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":31,"prompt_tokens":1045,"total_tokens":1076,"prompt_tokens_details":{"cached_tokens":946}},"id":"chatcmpl-nm2UBJKs6GncL83RUpzl75yVey53IB5X","timings":{"cache_n":946,"prompt_n":99,"prompt_ms":6436.859,"prompt_per_token_ms":65.01877777777779,"prompt_per_second":15.380172223750744,"predicted_n":31,"predicted_ms":6448.367,"predicted_per_token_ms":214.94556666666668,"predicted_per_second":4.6523406623723496}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: bfb9c965bd0043a57dd2e90b365b78130537ac01e2f3d7c29c8f2c24806d5484
  repeat: 0
version: 1
