interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: In
      one afternoon Anouk sees her own father first as a grey old man, then as a student
      and last as a baby. She is awake and well. How?\nChoices: 0 = He has dyed his
      hair and shaved off his beard.; 1 = She dozes off and has a vivid dream.; 2
      = She leafs through the family album from the back.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 1 = She dozes off and has a vivid dream.\n\nExplanation: The question
        states that Anouk sees her own father in three different forms during one
        afternoon. This is only possible if she is not actually seeing her father
        in the real world, but rather in a dream. The other options do not logically
        fit the question. Option 0 suggests a physical transformation, which is not
        mentioned in the question. Option 2 implies looking at a family album, which
        does not explain the different forms of the father. Option 3 is incorrect
        because option 1 is a valid explanation."}}],"created":1798276432,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":122,"prompt_tokens":217,"total_tokens":339,"prompt_tokens_details":{"cached_tokens":60}},"id":"chatcmpl-XEtlf5g3dePGw4sxDBSlYZLpnTjBRfeS","timings":{"cache_n":60,"prompt_n":157,"prompt_ms":4257.47,"prompt_per_token_ms":27.11764331210191,"prompt_per_second":36.876360843411696,"predicted_n":122,"predicted_ms":42020.555,"predicted_per_token_ms":347.2773140495868,"predicted_per_second":2.8795431188379115}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 46eb7d1f92122e389135d573f9835da47904327131fe8d3aa193f9588773a899
  repeat: 0
version: 1
