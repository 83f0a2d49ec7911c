interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Ilse
      needs six minutes to turn one plank into three pieces. If every cut is alike
      and goes through one piece of wood, how much time does she need to turn another
      such plank into six?\nChoices: 0 = Nine minutes.; 1 = Twelve minutes.; 2 = Eighteen
      minutes.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nIlse
        needs six minutes to turn one plank into three pieces. Since she cuts the
        plank into three pieces, she must make two cuts. To turn another plank into
        six pieces, she needs to make five cuts (because 6 pieces require 5 cuts).
        Since each cut takes six minutes, the total time for five cuts is 5 * 6 =
        30 minutes. The answer is 3 = None of above."}}],"created":1798209157,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":87,"prompt_tokens":163,"total_tokens":250,"prompt_tokens_details":{"cached_tokens":84}},"id":"chatcmpl-UJzXpJDLdHb2Ao4QIHw7TKQ7LcPsH9CI","timings":{"cache_n":84,"prompt_n":79,"prompt_ms":4326.774,"prompt_per_token_ms":54.76929113924051,"prompt_per_second":18.258406840754795,"predicted_n":87,"predicted_ms":10360.447,"predicted_per_token_ms":120.47031395348837,"predicted_per_second":8.300800148873886}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 53133aa5fccbe67a3e415989eda991de4425f62ba7acf95dfc8c5a32d6040417
  repeat: 0
version: 1
