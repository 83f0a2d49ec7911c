interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Every
      key at the pool opens just one locker. Mina sees 806 on her tag and has no luck
      there. The attendant finds nothing wrong with the tag, and uses Mina''s key
      on locker 908. Why does it work?\nChoices: 0 = She had been holding the tag
      upside down.; 1 = The wrong number had been printed on the tag.; 2 = The attendant
      used a master key.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because the tag is not upside down. Choice 1 fails, because the attendant
        uses Mina''s key, which is supposed to open locker 806. Choice 2 fits, because
        the attendant uses a master key, which can open any locker. The answer is
        2"}}],"created":1798210351,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":61,"prompt_tokens":1371,"total_tokens":1432,"prompt_tokens_details":{"cached_tokens":1267}},"id":"chatcmpl-Eii3qrpTndO1zIFu16T2cZQG7wWq9IBG","timings":{"cache_n":1267,"prompt_n":104,"prompt_ms":6831.797,"prompt_per_token_ms":65.69035576923076,"prompt_per_second":15.222934756404502,"predicted_n":61,"predicted_ms":12894.056,"predicted_per_token_ms":214.90093333333334,"predicted_per_second":4.653306919095124}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: bdfa64de7624866a783b023bef08ddb2d6fd3ece26723492a7424cbd83488b60
  repeat: 0
version: 1
