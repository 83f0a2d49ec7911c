interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Lotte''s
      bag is so heavy at the foot of the hill that she can hardly lift it. She calls
      at every house on the way up, and at the top it weighs almost nothing. Nothing
      was lost or stolen. Why?\nChoices: 0 = Gravity is much weaker at the top of
      the hill.; 1 = She is collecting old books from each house.; 2 = She leaves
      a newspaper at each door on her round.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because gravity is not weaker at the top of the hill. Choice 1 fails,
        because collecting books would not make the bag lighter. Choice 2 fits, because
        newspapers are light and could be left at each door, making the bag lighter.
        The answer is 2"}}],"created":1798275128,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":60,"prompt_tokens":1350,"total_tokens":1410,"prompt_tokens_details":{"cached_tokens":1243}},"id":"chatcmpl-Es9OhybHOZrcmZ2Ba0AF1zLiApEe9HF9","timings":{"cache_n":1243,"prompt_n":107,"prompt_ms":5145.446,"prompt_per_token_ms":48.08828037383177,"prompt_per_second":20.795087539544678,"predicted_n":60,"predicted_ms":35928.819,"predicted_per_token_ms":608.9630338983052,"predicted_per_second":1.6421358019032017}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: ddd17e58e27c006542bf287035e11af5f497197c8f4b30dbe990a9c245118757
  repeat: 0
version: 1
